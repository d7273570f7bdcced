#include "core/route_tables.hpp"

namespace keypad {

constinit const Routes<Route> ordered_routes = constant_routes;
constinit const Routes<RouteChoices> searched_routes = Routes<RouteChoices>::from(candidate_routes);

}  // namespace keypad
