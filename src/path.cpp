#include "keypad/path.hpp"

namespace keypad {

constinit const Routes<Route> ordered_routes = Routes<Route>::from(ordered_route);
constinit const Routes<RouteChoices> searched_routes = Routes<RouteChoices>::from(candidate_routes);

}  // namespace keypad
