// Reads a route. Whether it keeps the rules is for the referee to say.
#include <algorithm>
#include <charconv>
#include <utility>
#include <variant>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/decode.hpp"
#include "formats/route_counts.hpp"
#include "formats/route_places.hpp"
#include "formats/words.hpp"
#include "wend/read.hpp"

namespace wend {
namespace {

std::optional<Direction> direction_of_sign(char32_t sign) {
  constexpr std::u32string_view signs = U"neswNESWurdlURDL^>v<^>V<↑→↓←";
  const std::size_t index = signs.find(sign);
  return index == signs.npos ? std::nullopt : std::optional(directions[index % 4]);
}

std::optional<Direction> take_direction_word(std::string_view& text) {
  constexpr std::array<std::string_view, 8> words{"north", "east",  "south", "west",
                                                  "up",    "right", "down",  "left"};
  for (std::size_t i = 0; i < words.size(); ++i) {
    // The second letter tells most routes from a word, at little cost.
    if (text.size() > 1 && (text[1] | 0x20) == words[i][1] && take_word(text, words[i])) {
      return directions[i % 4];
    }
  }
  return std::nullopt;
}

/// Removes a word that only links steps. None begins with the letter of a step.
bool take_linking_word(std::string_view& text) {
  constexpr std::array words{"then", "and", "go", "move"};
  const std::string_view rest = trim_front(text);
  const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_letter));
  if (std::ranges::find(words, lower_case(word)) == words.end()) return false;
  text = rest.substr(word.size());
  return true;
}

/// Whether the number that was just read is the first of a place, and not a count.
bool begins_place(std::string_view rest) {
  if (rest.starts_with('(')) return false;
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n,;|()[]\"'"), rest.size()));
  return rest.empty() || is_digit(rest.front()) ||
         (rest.size() > 1 && rest[0] == '-' && is_digit(rest[1]));
}

/// Other ways to read a list of places, which are tried only to suggest them.
enum class Slip : std::uint8_t { none, row_first, no_opening };

class RouteReader {
 public:
  RouteReader(const Text& text, const Puzzle& puzzle, Slip slip = Slip::none)
      : text_(text), places_(text, puzzle), counted_(text), row_first_(slip == Slip::row_first) {
    if (const auto* maze = std::get_if<Maze>(&puzzle)) lurd_ = !maze->crates.empty();
    if (slip == Slip::no_opening) places_.begin_after(std::get<Town>(puzzle).opening);
  }

  Route read() && {
    for (std::string_view rest = text_.view(); !rest.empty();) {
      line_ = take_line(rest);
      if (is_fence(line_)) continue;
      while (!line_.empty()) read_token();
      counted_.add_gap(Gap::stop);
    }
    if (x_) text_.locate(place_start_).fail("this place lacks its second number: write X,Y");
    if (places_.lacks_walker() && !first_count_.empty()) {
      text_.locate(first_count_)
          .fail(
              "this may be a count or a walker's number, which takes a colon: write 2:e, or 1: 2e");
    }
    const Route steps = std::move(counted_).expand(lurd_);
    Route route = places_.route();
    route.insert(route.end(), steps.begin(), steps.end());
    return route;
  }

 private:
  using Gap = CountedRoute::Gap;
  enum class Form : std::uint8_t { open, letters, arrows, places };

  void read_token() {
    const std::string_view start = line_;
    const bool negative = line_.size() > 1 && line_[0] == '-' && is_digit(line_[1]) &&
                          (form_ == Form::open || form_ == Form::places);
    if (is_digit(line_[0]) || negative) {
      read_number();
    } else if (line_.starts_with("->")) {
      line_.remove_prefix(2);
      counted_.add_gap(Gap::stop);
    } else if (form_ != Form::places && take_times_sign()) {
      return;
    } else if (const auto named = take_direction_word(line_)) {
      add_direction(*named, Form::letters, start);
    } else {
      read_sign(take_character(line_), start);
    }
  }

  /// The x of "2xE" and of "E x2".
  bool take_times_sign() {
    std::string_view rest = line_;
    if (!take_word(rest, "x") && !take_word(rest, "×") && !take_word(rest, "*")) return false;
    const bool before_count = !trim_front(rest).empty() && is_digit(trim_front(rest).front());
    const bool after_count =
        !last_count_.empty() && trim({piece_end(last_count_), piece_start(line_)}).empty();
    if (!before_count && !after_count) return false;
    line_ = trim_front(rest);
    return true;
  }

  void read_sign(char32_t sign, std::string_view start) {
    if (sign == '(') return counted_.open_group();
    if (sign == ')') return counted_.close_group();
    if (sign == ' ' || sign == '\t' || straight_quote(sign) != 0)
      return counted_.add_gap(Gap::blank);
    if (sign == ',') return counted_.add_gap(Gap::comma);
    if (std::u32string_view(U";|[]-").find(sign) != std::string::npos ||
        (form_ == Form::places && (sign == '>' || sign == U'→'))) {
      return counted_.add_gap(Gap::stop);
    }
    const std::optional<Direction> direction = direction_of_sign(sign);
    if (!direction) {
      if (take_prose(start)) return;
      text_.locate(start).fail(concat(name_character(sign),
                                      " is not a step: a route is made of n e s w, U D L R or "
                                      "^ v < >, or is a list of places such as 0,0 1,0"));
    }
    add_direction(*direction, sign < 0x80 ? Form::letters : Form::arrows, start);
  }

  /// The colon of "E:2", and the "then" and full stop of a sentence; not the dot of "1. e" or
  /// "1.5".
  bool take_prose(std::string_view start) {
    const std::string_view before(piece_start(text_.view()), piece_start(start));
    const std::string_view after(piece_start(line_), piece_end(text_.view()));
    const bool follows_word = !before.empty() && is_letter(before.back());
    if (start.front() == ':' && follows_word &&
        begins_with_one_of(trim_front(line_), "0123456789")) {
      line_ = trim_front(line_);
      return true;
    }
    if (take_linking_word(start)) {
      line_ = start;
    } else if (start.front() != '.' || before.empty() ||
               !(trim_front(after).empty() || (follows_word && is_blank(after.front())))) {
      return false;
    }
    counted_.add_gap(Gap::stop);
    return true;
  }

  /// In "e → s" the arrow is no step: a mixture is refused.
  void settle_form(Form form, std::string_view start) {
    if (form_ != Form::open && form_ != form) {
      const bool numbers = form == Form::places || form_ == Form::places;
      text_.locate(start).fail(numbers ? "a route is directions or places, not both; a walker's "
                                         "number takes a colon, as in 2:ee"
                                       : "a route is arrows or letters, not both");
    }
    form_ = form;
  }

  void add_direction(Direction direction, Form form, std::string_view start) {
    settle_form(form, start);
    counted_.add_step({direction, places_.walker()});
  }

  void add_count(int number, std::string_view digits) {
    // "1 ee 2 ss" has numbers of walkers or of lines.
    const std::string_view next =
        trim_front(line_).substr(0, trim_front(line_).find_first_of(" ,;."));
    std::string_view word = next;
    if (line_.starts_with(' ') && next.size() > 1 && std::ranges::all_of(next, is_letter) &&
        !take_direction_word(word) && !take_linking_word(word) && lower_case(next) != "steps" &&
        lower_case(next) != "step") {
      text_.locate(digits).fail(
          "a count goes with one step, or with several in brackets: write 2e or 2(es)");
    }
    if (first_count_.empty()) first_count_ = digits;
    last_count_ = digits;
    counted_.add_count(number, digits);
    if (!take_word(line_, "steps")) take_word(line_, "step");
  }

  void read_number() {
    const std::string_view start = line_;
    int number = 0;
    const auto [end, fault] = std::from_chars(piece_start(line_), piece_end(line_), number);
    if (fault != std::errc{}) text_.locate(start).fail("this number is too large");
    line_.remove_prefix(static_cast<std::size_t>(end - piece_start(start)));
    if (!x_ && take_word(line_, ":")) {
      begin_leg(number, start);
      return;
    }
    const std::string_view all = text_.view();
    const bool is_place =
        form_ == Form::places || (form_ == Form::open && first_count_.empty() &&
                                  begins_place({piece_start(line_), piece_end(all)}));
    if (!is_place) return add_count(number, {piece_start(start), piece_start(line_)});
    settle_form(Form::places, start);
    if (x_) {
      places_.go_to(row_first_ ? Place{number, *x_} : Place{*x_, number}, place_start_);
      x_.reset();
    } else {
      x_ = number;
      place_start_ = start;
    }
  }

  void begin_leg(int number, std::string_view start) {
    if (number < 1 || static_cast<std::size_t>(number) > Maze::max_walkers) {
      text_.locate(start).fail(concat("there is no walker ", number,
                                      ": they count from 1, and the limit is ", Maze::max_walkers));
    }
    places_.begin_leg(static_cast<std::uint8_t>(number - 1));
    counted_.add_gap(Gap::end);
  }

  const Text& text_;
  PlaceRoute places_;
  CountedRoute counted_;
  bool row_first_;
  bool lurd_ = false;
  std::string_view line_;  // what is left of the present line
  std::string_view first_count_;
  std::string_view last_count_;
  Form form_ = Form::open;
  std::optional<int> x_;  // the first number of a place, until the second comes
  std::string_view place_start_;
};

/// 2 if the route meets the goal, 1 if it at least breaks no rule.
int merit_of(const Puzzle& puzzle, const Route& route) {
  const auto follow = [&](auto walk) {
    const bool allowed =
        std::ranges::none_of(route, [&](Step step) { return walk.take(step).has_value(); });
    return !allowed ? 0 : walk.goal_met() ? 2 : 1;
  };
  const auto* maze = std::get_if<Maze>(&puzzle);
  return maze != nullptr ? follow(MazeWalk(*maze)) : follow(TownWalk(std::get<Town>(puzzle)));
}

/// How the text may have been meant, if it then has more than that merit; else nothing.
std::string suggestion(const Text& text, const Puzzle& puzzle, int merit) {
  const auto is_better = [&](Slip slip, int least) {
    try {
      return merit_of(puzzle, RouteReader(text, puzzle, slip).read()) > least;
    } catch (const Error&) {
      return false;
    }
  };
  const auto* town = std::get_if<Town>(&puzzle);
  for (int least = 1; least >= merit; --least) {
    if (is_better(Slip::row_first, least))
      return "these places look like (row, column); write each as X,Y, with the column first";
    if (merit <= 0 && town != nullptr && !town->opening.empty() &&
        is_better(Slip::no_opening, std::max(least, 0)))
      return concat("the route seems to lack the town's opening; put ", town->opening, " in front");
  }
  return "";
}

}  // namespace

Route read_route(Source source, const Puzzle& puzzle) { return read_route(source, puzzle, {}); }

Route read_route(Source source, const Puzzle& puzzle,
                 const std::function<void(const std::string&)>& on_note) {
  const Text text(source);
  Route route;
  try {
    route = RouteReader(text, puzzle).read();
  } catch (const Error& error) {
    const std::string hint = suggestion(text, puzzle, -1);
    throw Error(concat(error.what(), hint.empty() ? "" : "; ", hint));
  }
  const std::string hint = on_note ? suggestion(text, puzzle, merit_of(puzzle, route)) : "";
  if (!hint.empty()) on_note(concat(source.name, ": ", hint));
  return route;
}

}  // namespace wend
