#include "formats/town_file.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/document.hpp"
#include "formats/words.hpp"
#include "wend/read.hpp"

namespace wend {
namespace {

/// The key of a line such as `width = 5`, in lower case; else nothing.
std::string assigned_key(std::string_view line) {
  const std::size_t sign = line.substr(0, 256).find('=');
  if (sign == std::string_view::npos || trim(line.substr(sign + 1)).empty()) return "";
  std::string key;
  for (std::string_view rest = trim(line.substr(0, sign)); !rest.empty();) {
    const char32_t character = take_character(rest);
    if (straight_quote(character) != 0) continue;
    const auto byte = static_cast<char>(character);
    if (character >= 0x80 || (!is_letter(byte) && byte != '_' && byte != '.')) return "";
    key += byte;
  }
  return key.size() > 1 && is_letter(key.front()) ? lower_case(key) : "";
}

/// Gives an error of the model the place in the file that it is about.
template <typename Action>
auto blaming(std::string_view file, const Node* node, const Action& action) {
  try {
    return action();
  } catch (const Error& error) {
    if (node != nullptr) node->fail(error.what());
    throw Error(concat(file, ": ", error.what()));
  }
}

template <typename Value>
Value parsed_from(const Node& node) {
  const std::string& text = node.as_text();
  return blaming("", &node, [&] { return Value::parse(text); });
}

/// "ee", "none" or ["e", "e"]
Route opening_from(const Node& node, const Town& town) {
  std::string steps;
  for (const Node* part : node.one_or_many()) steps += part->as_text() + ' ';
  if (lower_case(trim(steps)) == "none") return {};
  try {
    return read_route({steps, ""}, town);
  } catch (const Error& error) {
    const std::string_view message = error.what();
    node.fail(concat("in the opening:", message.substr(message.find(' '))));
  }
}

/// "2,1 east" or "2,1 e"
Street street_from(const Node& entry) {
  const std::string key = lower_case(trim(entry.key));
  const auto word = std::ranges::find_if(key, is_letter);
  const auto direction = std::ranges::find_if(directions, [&](Direction candidate) {
    const std::string name = to_string(candidate);
    const std::string_view typed(word, key.end());
    return typed == name || typed == name.substr(0, 1);
  });
  const std::optional<Place> from = read_place({key.begin(), word});
  if (!from || direction == directions.end()) {
    entry.key_location.fail(
        concat(in_quotes(entry.key),
               " is not a street: write a crossing and a direction, as in \"2,1 east\""));
  }
  return {*from, *direction};
}

std::vector<std::string_view> town_keys() {
  return {"width",  "height", "start",   "exit",    "opening", "initial",
          "target", "toll",   "streets", "revisit", "version"};
}

/// Those of `[toll]` too.
std::vector<std::string_view> all_town_keys() {
  std::vector<std::string_view> keys = town_keys();
  keys.insert(keys.end(), {"north", "east", "south", "west"});
  return keys;
}

class TownReader {
 public:
  TownReader(Source source, const ReadOptions& options)
      : root_(read_document(source, options.on_note, all_town_keys())),
        file_(source.name),
        options_(options) {}

  Town read() && {
    check_keys();
    town_.width = side("width", options_.width);
    town_.height = side("height", options_.height);
    validate_after(nullptr);
    town_.exit = {town_.width - 1, town_.height - 1};
    set_place(town_.start, "start", options_.start);
    set_place(town_.exit, "exit", options_.exit);
    if (const Node* initial = root_.find("initial")) town_.initial = parsed_from<Number>(*initial);
    if (const Node* target = root_.find("target")) town_.target = parsed_from<Target>(*target);
    if (const Node* tolls = root_.find("toll")) read_tolls(*tolls);
    if (const Node* streets = root_.find("streets")) read_streets(*streets);
    if (const Node* revisit = root_.find("revisit")) town_.revisit = revisit->as_bool();
    town_.revisit = options_.revisit.value_or(town_.revisit);
    const Node* opening = options_.opening ? nullptr : root_.find("opening");
    town_.opening = opening ? opening_from(*opening, town_) : options_.opening.value_or(Route());
    validate_after(opening);
    return std::move(town_);
  }

 private:
  void check_keys() const {
    if (const Node* wall = root_.find("wall"); wall != nullptr && root_.find("width") == nullptr) {
      wall->key_location.fail("this is a legend, not a puzzle: give it as the legend of a map");
    }
    const std::vector<std::string_view> keys = town_keys();
    root_.allow_only(keys);
    for (const Node& table : root_.items) {
      if (table.type != Node::Type::table) continue;
      for (const Node& entry : table.items) {
        if (std::ranges::find(keys, lower_case(entry.key)) == keys.end()) continue;
        entry.key_location.fail(concat("unknown key ", in_quotes(entry.key), " in ",
                                       in_quotes(table.key), "; move it above the first table"));
      }
    }
  }

  [[nodiscard]] int side(std::string_view key, std::optional<int> replacement) const {
    if (replacement) return *replacement;
    const Node* node = root_.find(key);
    if (node == nullptr) {
      root_.fail(concat("a town needs a ", key, ": add a line such as ", key, " = 5"));
    }
    return node->as_int(1, Town::max_side);
  }

  /// The town was sound before, so whatever is wrong now is due to this node, or to an option.
  void validate_after(const Node* node) const {
    blaming(file_, node, [&] { validate(town_); });
  }

  void set_place(Place& place, std::string_view key, std::optional<Place> replacement) {
    const Node* node = replacement ? nullptr : root_.find(key);
    place = node != nullptr ? node->as_place() : replacement.value_or(place);
    validate_after(node);
  }

  void read_tolls(const Node& table) {
    table.allow_only({"north", "east", "south", "west"});
    for (const Direction direction : directions) {
      if (const Node* toll = table.find(to_string(direction))) {
        town_.tolls[static_cast<std::size_t>(direction)] = parsed_from<Toll>(*toll);
      }
    }
  }

  void read_streets(const Node& table) {
    for (const Node& entry : table.as_table()) {
      const Street street = street_from(entry);
      if (!town_.contains(street.from) || !town_.contains(street.to())) {
        entry.key_location.fail(concat("the street ", in_quotes(entry.key),
                                       " is outside the town, whose crossings run from 0,0 to ",
                                       Place{town_.width - 1, town_.height - 1}));
      }
      if (town_.closed.contains(street) || town_.street_tolls.contains(street)) {
        entry.key_location.fail(concat("the street ", in_quotes(entry.key), " is given twice"));
      }
      if (lower_case(trim(entry.as_text())) == "closed") {
        town_.closed.insert(street);
      } else if (const std::string hint = did_you_mean(entry.text, {"closed"}); !hint.empty()) {
        entry.fail(concat(in_quotes(entry.text), " is not a toll", hint));
      } else {
        town_.street_tolls[street] = parsed_from<Toll>(entry);
      }
    }
  }

  Node root_;
  std::string_view file_;
  const ReadOptions& options_;
  Town town_;
};

}  // namespace

// A title may read "size = 9", a program may assign a map, and a town's comment may draw one. So a
// text with a row that holds a start is a town only if it gives both width and height.
bool looks_like_town(std::string_view text) {
  if (text.find('=') == std::string_view::npos) return false;
  constexpr std::array<std::string_view, 14> known{
      "width", "height", "start", "exit", "opening", "initial", "target",
      "north", "east",   "south", "west", "wall",    "floor",   "extends"};
  bool assigns = false;
  bool assigns_known = false;
  bool has_width = false;
  bool has_height = false;
  bool has_start_row = false;
  bool has_program = false;
  while (!text.empty()) {
    std::string_view line = trim(take_line(text));
    line.remove_prefix(std::min(line.find_first_not_of("`~"), line.size()));
    const std::string key = assigned_key(line);
    const bool is_known = std::ranges::find(known, key) != known.end();
    const bool is_comment = line.starts_with('#') && !line.ends_with('#');
    has_start_row |= !is_known && !is_comment && line.find('@') != line.npos;
    has_program |=
        !is_known && !key.empty() &&
        (key == "sep" || line.find_first_of("[{(`") != line.npos || line.ends_with("\"\"\""));
    assigns |= !key.empty();
    assigns_known |= is_known;
    has_width |= key == "width";
    has_height |= key == "height";
  }
  return (has_width && has_height) ||
         (assigns && !has_start_row && (assigns_known || !has_program));
}

Town read_town(Source source, const ReadOptions& options) {
  return TownReader(source, options).read();
}

}  // namespace wend
