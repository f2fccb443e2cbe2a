// One Kiwi solver, and the constraints that it should hold.
#pragma once

#include <kiwi/kiwi.h>

#include "linear.hpp"

namespace layoutbench::cassowary {

/// Each variable is defined from earlier ones, under a key that lasts from one description to the next.
/// Describing the system again therefore replaces only the constraints that came out differently.
///
/// A constant, or another variable plus a constant, takes no variable and no constraint.
class System {
 public:
  using Key = uint32_t;

  /// Starts a description whose keys are all below `keyCount`.
  void begin(size_t keyCount);
  /// Goes on with a description that was already solved.
  void extend();
  /// An edit variable that is never negative.
  Value input(Key key);
  Value equal(Key key, Linear expression);
  /// There must be an operand.
  Value maximum(Key key, std::vector<Linear> operands);
  Value minimum(Key key, Linear a, Linear b);

  void suggest(Value input, double number);
  /// Brings the solver up to the description, and the values up to the solver.
  void solve();
  double operator[](Value value) const {
    return value.isConstant() ? value.offset : definitions_[value.variable].variable.value() + value.offset;
  }

  /// A number that the expression can never fall below.
  double lowerBound(const Linear& expression) const;

 private:
  enum class Rule { input, equal, maximum, minimum };

  struct Definition {
    kiwi::Variable variable;
    Rule rule = Rule::input;
    /// A maximum or minimum wants to equal the first, and is bounded by the others.
    std::vector<Linear> operands;
    std::vector<kiwi::Constraint> constraints;
    double lowerBound = 0, strength = 0, suggestion = 0;
    /// How hard later definitions can push this variable, and how often that doubles on its way further up.
    double pressure = 0;
    int doublings = 0;
    bool isDescribed = false, isCurrent = false, isEditVariable = false;

    bool isInstalled() const { return isEditVariable || !constraints.empty(); }
  };

  Value define(Key key, Rule rule, std::vector<Linear> operands, double lowerBound);
  int doublings(const Linear& expression) const;
  void chooseStrengths();
  void removeOutdated();
  void install(Definition& definition);

  kiwi::Solver solver_;
  std::vector<Definition> definitions_;
  std::vector<int32_t> variableOfKey_;
  /// The variables of the present description, as they were defined.
  std::vector<int32_t> order_;
  bool isRedescribed_ = false, isSolved_ = false;
};

}  // namespace layoutbench::cassowary
