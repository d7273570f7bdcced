// The whole library. docs/library.md is the guide.
#pragma once

#include "keypad/diagnosis.hpp"
#include "keypad/error.hpp"
#include "keypad/measure.hpp"
#include "keypad/read.hpp"
#include "keypad/replay.hpp"
#include "keypad/sequence.hpp"
#include "keypad/solve.hpp"
