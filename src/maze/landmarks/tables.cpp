#include "maze/landmarks/tables.hpp"

#include "core/random.hpp"

namespace wend::level {
namespace {

constexpr auto comes_later = [](const Frontier::Ticket& a, const Frontier::Ticket& b) {
  return a.estimate != b.estimate ? a.estimate > b.estimate : a.steps < b.steps;
};

}  // namespace

std::size_t StateTable::slot_of(StateView state) const {
  std::uint64_t hash = 0;
  for (const Word word : state) hash = (hash ^ (hash >> 29U) ^ word) * 0x9e3779b97f4a7c15U;
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = scramble(hash) & mask;
  while (slots_[slot] != none && !std::ranges::equal(states_[slots_[slot]], state)) {
    slot = (slot + 1) & mask;
  }
  return slot;
}

std::pair<StateId, bool> StateTable::add(StateView state) {
  if (2 * std::size_t{size()} >= slots_.size()) {
    slots_.assign(2 * slots_.size(), none);
    for (StateId id = 0; id < size(); ++id) slots_[slot_of(states_[id])] = id;
  }
  StateId& id = slots_[slot_of(state)];
  if (id != none) return {id, false};
  id = states_.add(state);
  return {id, true};
}

void Frontier::offer(StateView state, Cost steps, Cost estimate, StateId parent) {
  const auto [id, fresh] = states_.add(state);
  if (fresh) records_.add(std::array<Record, 1>{});
  Record& known = record(id);
  if (steps >= known.steps) return;
  known.steps = steps;
  known.parent = parent;
  push({estimate, steps, id});
}

void Frontier::push(Ticket ticket) {
  heap_.push_back(ticket);
  std::ranges::push_heap(heap_, comes_later);
}

std::optional<Frontier::Ticket> Frontier::pop() {
  while (!heap_.empty()) {
    std::ranges::pop_heap(heap_, comes_later);
    const Ticket ticket = heap_.back();
    heap_.pop_back();
    if (ticket.steps == record(ticket.id).steps) return ticket;
  }
  return std::nullopt;
}

std::vector<State> Frontier::line_to(StateId id) {
  std::vector<State> line;
  for (; id != none; id = record(id).parent) line.emplace_back(state(id).begin(), state(id).end());
  std::ranges::reverse(line);
  return line;
}

Cost add_steps(Cost steps, Cost more) {
  if (steps + more >= never) throw Stopped("a route passed the limit of 2 billion steps");
  return steps + more;
}

}  // namespace wend::level
