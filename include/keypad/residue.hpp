// Arithmetic modulo M, as a number type for the cost engine.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "keypad/error.hpp"
#include "keypad/integer.hpp"

namespace keypad {

/// Cheap to copy: all copies share the number.
class Modulus {
 public:
  explicit Modulus(Integer value) : value_(std::make_shared<const Integer>(std::move(value))) {
    if (*value_ < 1) throw Error("the modulus must be 1 or more");
  }

  const Integer& value() const { return *value_; }

  Integer reduce(Integer number) const {
    mpz_mod(number.get_mpz_t(), number.get_mpz_t(), value_->get_mpz_t());
    return number;
  }

 private:
  std::shared_ptr<const Integer> value_;
};

inline Integer reduced(Integer number, const std::optional<Modulus>& modulus) {
  if (modulus) return modulus->reduce(std::move(number));
  return number;
}

/// It has no `<` on purpose: the smaller residue need not be the cheaper route.
class Residue {
 public:
  Residue() = default;
  /// `modulus`, or a copy of it, must outlive the residue.
  Residue(Integer number, const Modulus& modulus)
      : value_(modulus.reduce(std::move(number))), modulus_(&modulus.value()) {}

  Residue& operator+=(const Residue& other) {
    value_ += other.value_;
    if (value_ >= *modulus_) value_ -= *modulus_;
    return *this;
  }

  explicit operator Integer() const { return value_; }

 private:
  Integer value_;
  const Integer* modulus_ = nullptr;
};

}  // namespace keypad
