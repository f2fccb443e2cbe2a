#include "system.hpp"

#include <cmath>

namespace layoutbench::cassowary {

// ---- Describing ----

void System::begin(size_t keyCount) {
  if (variableOfKey_.size() < keyCount) variableOfKey_.resize(keyCount, Value::none);
  for (int32_t variable : order_) definitions_[variable].isDescribed = false;
  order_.clear();
  extend();
}

void System::extend() {
  isRedescribed_ = true;
  isSolved_ = false;
}

Value System::input(Key key) { return define(key, Rule::input, {}, 0); }

Value System::equal(Key key, Linear expression) {
  if (expression.terms.empty()) return {Value::none, expression.constant};
  if (expression.terms.size() == 1 && expression.terms[0].factor == 1) {
    return {expression.terms[0].variable, expression.constant};
  }
  const double bound = lowerBound(expression);
  return define(key, Rule::equal, {std::move(expression)}, bound);
}

Value System::maximum(Key key, std::vector<Linear> operands) {
  // An operand that another is known to reach needs no constraint.
  std::vector<Linear> kept;
  for (Linear& operand : operands) {
    const auto covers = [this](const Linear& a, const Linear& b) { return lowerBound(a - b) >= 0; };
    if (std::ranges::any_of(kept, [&](const Linear& other) { return covers(other, operand); })) continue;
    std::erase_if(kept, [&](const Linear& other) { return covers(operand, other); });
    kept.push_back(std::move(operand));
  }
  if (kept.size() == 1) return equal(key, std::move(kept[0]));
  double bound = -INFINITY;
  for (const Linear& operand : kept) bound = std::max(bound, lowerBound(operand));
  return define(key, Rule::maximum, std::move(kept), bound);
}

Value System::minimum(Key key, Linear a, Linear b) {
  if (lowerBound(b - a) >= 0) return equal(key, std::move(a));
  if (lowerBound(a - b) >= 0) return equal(key, std::move(b));
  const double bound = std::min(lowerBound(a), lowerBound(b));
  return define(key, Rule::minimum, {std::move(a), std::move(b)}, bound);
}

double System::lowerBound(const Linear& expression) const {
  double bound = expression.constant;
  for (const Linear::Term& term : expression.terms) {
    if (term.factor < 0) return -INFINITY;
    bound += term.factor * definitions_[term.variable].lowerBound;
  }
  return bound;
}

int System::doublings(const Linear& expression) const {
  int most = -1;
  for (const Linear::Term& term : expression.terms) most = std::max(most, definitions_[term.variable].doublings);
  return most;
}

Value System::define(Key key, Rule rule, std::vector<Linear> operands, double lowerBound) {
  // Pressure doubles through a bound but not through the first operand, so the worst one goes first.
  // Strengths then grow with the size of a cell, never exponentially with its depth.
  int most = 0;
  if (!operands.empty()) {
    std::iter_swap(operands.begin(),
                   std::ranges::max_element(operands, {}, [this](const Linear& o) { return doublings(o); }));
    for (size_t i = 0; i < operands.size(); ++i) most = std::max(most, doublings(operands[i]) + (i > 0));
  }
  int32_t& variable = variableOfKey_[key];
  if (variable == Value::none) {
    variable = int32_t(definitions_.size());
    definitions_.emplace_back();
  }
  Definition& definition = definitions_[variable];
  definition.isCurrent = definition.isCurrent && definition.rule == rule && definition.operands == operands;
  definition.isDescribed = true;
  definition.rule = rule;
  definition.operands = std::move(operands);
  definition.lowerBound = lowerBound;
  definition.doublings = most;
  order_.push_back(variable);
  return {variable, 0};
}

// ---- Solving ----

void System::suggest(Value input, double number) {
  Definition& definition = definitions_[input.variable];
  if (definition.suggestion == number) return;
  definition.suggestion = number;
  if (definition.isEditVariable) solver_.suggestValue(definition.variable, number);
  isSolved_ = false;
}

void System::solve() {
  if (isRedescribed_) {
    chooseStrengths();
    removeOutdated();
    for (int32_t variable : order_) {
      if (!definitions_[variable].isCurrent) install(definitions_[variable]);
    }
  }
  if (!isSolved_) solver_.updateVariables();
  isRedescribed_ = false;
  isSolved_ = true;
}

/// Cassowary trades weighted errors against each other. So that no variable gives way to those defined from
/// it, each gets a strength above all that they can bring to bear on it together.
void System::chooseStrengths() {
  for (int32_t variable : order_) definitions_[variable].pressure = 0;
  for (auto variable = order_.rbegin(); variable != order_.rend(); ++variable) {
    Definition& definition = definitions_[*variable];
    double force = definition.pressure;
    if (definition.rule != Rule::equal) {
      // An input gets room to spare, but not `strong`: beside that, rounding can make the objective unbounded.
      const double needed = std::max(force + 1, definition.rule == Rule::input ? kiwi::strength::medium : 0);
      if (!definition.isCurrent || definition.strength < needed) {
        definition.strength = needed;
        definition.isCurrent = false;
      }
      force = definition.strength;
    }
    for (size_t i = 0; i < definition.operands.size(); ++i) {
      for (const Linear::Term& term : definition.operands[i].terms) {
        definitions_[term.variable].pressure += std::abs(term.factor) * (i > 0 ? force + definition.pressure : force);
      }
    }
  }
}

void System::removeOutdated() {
  size_t outdated = 0;
  for (Definition& definition : definitions_) {
    definition.isCurrent = definition.isCurrent && definition.isDescribed;
    outdated += definition.isInstalled() && !definition.isCurrent;
  }
  // Removing a constraint is work too, so a system that is mostly out of date starts afresh.
  const bool startsOver = outdated * 2 > order_.size();
  if (startsOver) solver_.reset();
  for (Definition& definition : definitions_) {
    if (definition.isCurrent && !startsOver) continue;
    if (!startsOver) {
      if (definition.isEditVariable) solver_.removeEditVariable(definition.variable);
      for (const kiwi::Constraint& constraint : definition.constraints) solver_.removeConstraint(constraint);
    }
    definition.constraints.clear();
    definition.isEditVariable = definition.isCurrent = false;
  }
}

void System::install(Definition& definition) {
  definition.isCurrent = true;
  if (definition.rule == Rule::input) {
    solver_.addEditVariable(definition.variable, definition.strength);
    solver_.suggestValue(definition.variable, definition.suggestion);
    definition.isEditVariable = true;
    return;
  }
  const kiwi::RelationalOperator bound = definition.rule == Rule::maximum ? kiwi::OP_GE : kiwi::OP_LE;
  for (const Linear& operand : definition.operands) {
    std::vector<kiwi::Term> terms;
    terms.reserve(operand.terms.size() + 1);
    terms.emplace_back(definition.variable);
    for (const Linear::Term& term : operand.terms) {
      terms.emplace_back(definitions_[term.variable].variable, -term.factor);
    }
    const bool isFirst = definition.constraints.empty();
    const bool isWish = isFirst && definition.rule != Rule::equal;
    definition.constraints.emplace_back(kiwi::Expression(std::move(terms), -operand.constant),
                                        isFirst ? kiwi::OP_EQ : bound,
                                        isWish ? definition.strength : kiwi::strength::required);
  }
  // A required bound that the solution violates costs Kiwi an artificial variable. A minimum's bound usually
  // decides it, so that goes in before the wish, which saves up to four fifths of the work.
  if (definition.rule == Rule::minimum) std::ranges::reverse(definition.constraints);
  for (const kiwi::Constraint& constraint : definition.constraints) solver_.addConstraint(constraint);
}

}  // namespace layoutbench::cassowary
