// Linear expressions over the variables of one `System`. Unlike Kiwi's own, they can be compared.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace layoutbench::cassowary {

/// A constant, or a variable plus a constant: what a frame is read from.
struct Value {
  static constexpr int32_t none = -1;

  int32_t variable = none;
  double offset = 0;

  bool isConstant() const { return variable == none; }
};

struct Linear {
  struct Term {
    int32_t variable;
    double factor;
    bool operator==(const Term&) const = default;
  };

  /// At most one for each variable, and none with a factor of 0.
  std::vector<Term> terms;
  double constant = 0;

  Linear(double constant = 0) : constant(constant) {}
  Linear(Value value) : constant(value.offset) {
    if (!value.isConstant()) terms.push_back({value.variable, 1});
  }

  bool operator==(const Linear&) const = default;

  void add(const Linear& other, double factor = 1) {
    constant += other.constant * factor;
    for (const Term& term : other.terms) {
      auto own = std::ranges::find(terms, term.variable, &Term::variable);
      if (own == terms.end()) own = terms.insert(own, {term.variable, 0});
      own->factor += term.factor * factor;
      if (own->factor == 0) terms.erase(own);
    }
  }
};

inline Linear operator+(Linear a, const Linear& b) {
  a.add(b);
  return a;
}

inline Linear operator-(Linear a, const Linear& b) {
  a.add(b, -1);
  return a;
}

inline Linear operator*(const Linear& a, double factor) {
  Linear product;
  product.add(a, factor);
  return product;
}

}  // namespace layoutbench::cassowary
