// Reads a route. Whether it keeps the rules is for the referee to say: walls and doors are not
// looked at here, and the walkers are followed only to turn a list of places into steps.
#include <charconv>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/decode.hpp"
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

class RouteReader {
 public:
  RouteReader(const Text& text, const Puzzle& puzzle) : text_(text) {
    if (const auto* maze = std::get_if<Maze>(&puzzle)) {
      walkers_ = maze->starts;
      for (const auto& [first, second] : maze->portals) {
        lands_on_[first] = second;
        lands_on_[second] = first;
      }
    } else {
      walkers_ = {std::get<Town>(puzzle).start};
    }
  }

  Route read() && {
    for (std::string_view rest = text_.view(); !rest.empty();) {
      line_ = take_line(rest);
      if (is_fence(line_)) continue;
      while (!line_.empty()) read_token();
    }
    if (x_) text_.locate(place_start_).fail("this place lacks its second number: write X,Y");
    return std::move(route_);
  }

 private:
  enum class Form : std::uint8_t { open, letters, arrows, places };

  void read_token() {
    const std::string_view start = line_;
    if (is_digit(line_[0]) || (line_.size() > 1 && line_[0] == '-' && is_digit(line_[1]))) {
      read_number();
    } else if (line_.starts_with("->")) {
      line_.remove_prefix(2);
    } else if (const auto named = take_direction_word(line_)) {
      add_direction(*named, Form::letters, start);
    } else {
      read_sign(take_character(line_), start);
    }
  }

  void read_sign(char32_t sign, std::string_view start) {
    const bool separates = std::u32string_view(U" \t,;|()[]-").find(sign) != std::string::npos ||
                           straight_quote(sign) != 0 ||
                           (form_ == Form::places && (sign == '>' || sign == U'→'));
    if (separates) return;
    const std::optional<Direction> direction = direction_of_sign(sign);
    if (!direction) {
      text_.locate(start).fail(concat(name_character(sign),
                                      " is not a step: a route is made of n e s w, U D L R or "
                                      "^ v < >, or is a list of places such as 0,0 1,0"));
    }
    add_direction(*direction, sign < 0x80 ? Form::letters : Form::arrows, start);
  }

  /// In "e → s" the arrow is no step, and in "3e" the number is no place: a mixture is refused.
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
    route_.push_back({direction, static_cast<std::uint8_t>(walker_)});
  }

  void read_number() {
    const std::string_view start = line_;
    int number = 0;
    const auto [end, fault] = std::from_chars(line_.data(), line_.data() + line_.size(), number);
    if (fault != std::errc{}) text_.locate(start).fail("this number is too large");
    line_.remove_prefix(static_cast<std::size_t>(end - start.data()));
    if (!x_ && take_word(line_, ":")) {
      begin_leg(number, start);
      return;
    }
    settle_form(Form::places, start);
    if (x_) {
      go_to({*x_, number});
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
    walker_ = static_cast<std::size_t>(number - 1);
    numbered_ = true;
    may_stand_ = true;
  }

  [[nodiscard]] Place landing(Place place) const {
    const auto portal = lands_on_.find(place);
    return portal == lands_on_.end() ? place : portal->second;
  }

  /// The step on to the place or, failing that, through a portal to it.
  [[nodiscard]] std::optional<Direction> way_to(std::size_t walker, Place place) const {
    for (const Place entered : {place, landing(place)}) {
      for (const Direction direction : directions) {
        if (neighbour(walkers_[walker], direction) == entered) return direction;
      }
    }
    return std::nullopt;
  }

  /// Without numbered legs, a place out of this walker's reach must be in that of just one other.
  void change_walker(Place place) {
    std::vector<std::size_t> near;
    for (std::size_t walker = 0; walker < walkers_.size(); ++walker) {
      if (walker == walker_) continue;
      if (walkers_[walker] == place || way_to(walker, place)) near.push_back(walker);
    }
    if (near.size() > 1) {
      text_.locate(place_start_)
          .fail(concat("several walkers could go to ", place, ": number the legs, as in ",
                       near[0] + 1, ": ", place));
    }
    if (near.empty()) return;
    walker_ = near[0];
    may_stand_ = true;
  }

  void go_to(Place place) {
    if (walker_ >= walkers_.size()) {
      text_.locate(place_start_).fail(concat("there is no walker ", walker_ + 1));
    }
    if (!numbered_ && walkers_[walker_] != place && !way_to(walker_, place)) change_walker(place);
    Place& here = walkers_[walker_];
    if (std::exchange(may_stand_, false) && here == place) return;
    const std::optional<Direction> direction = way_to(walker_, place);
    if (!direction) {
      text_.locate(place_start_)
          .fail(concat(place, " is not one step from ", here,
                       ": list every place, as X,Y from 0,0 at the top left"));
    }
    route_.push_back({*direction, static_cast<std::uint8_t>(walker_)});
    here = landing(neighbour(here, *direction));
    may_stand_ = here != place;
  }

  const Text& text_;
  std::vector<Place> walkers_;
  std::map<Place, Place> lands_on_;
  Route route_;
  std::string_view line_;  // what is left of the present line
  Form form_ = Form::open;
  std::size_t walker_ = 0;
  bool numbered_ = false;
  bool may_stand_ = true;  // a leg may name where it begins, and a portal where it ends
  std::optional<int> x_;   // the first number of a place, until the second comes
  std::string_view place_start_;
};

}  // namespace

Route read_route(Source source, const Puzzle& puzzle) {
  const Text text(source);
  return RouteReader(text, puzzle).read();
}

}  // namespace wend
