// The whole library. docs/library.md is the guide.
#pragma once

#include "keypad/answers.hpp"
#include "keypad/diagnosis.hpp"
#include "keypad/error.hpp"
#include "keypad/read.hpp"
#include "keypad/replay.hpp"
#include "keypad/sequence.hpp"
#include "keypad/sequence_reader.hpp"
#include "keypad/solve.hpp"
