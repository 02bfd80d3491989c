// Writes JSON values, with an object's fields in the order they were added. It appends to one
// string, since nlohmann/json takes ten times as long over a line of `solve --all --json`, which
// would slow that command down by a fifth.
#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wend/core.hpp"

namespace wend::api {

class Json {
 public:
  Json() = default;  ///< null
  Json(std::nullptr_t) {}
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(bool value) : text_(value ? "true" : "false") {}
  Json(double value);
  Json(Place place) : Json(object().add("x", place.x).add("y", place.y)) {}
  template <std::integral Whole>
  Json(Whole value) : text_(std::to_string(value)) {}
  template <typename Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  template <typename Item>
  Json(const std::vector<Item>& items) : Json(array()) {
    for (const Item& item : items) push(item);
  }

  [[nodiscard]] static Json object() { return of_text("{}"); }
  [[nodiscard]] static Json array() { return of_text("[]"); }

  /// Adds a field to an object. The name must need no escapes.
  Json& add(std::string_view name, const Json& value);
  /// Adds an item to an array.
  Json& push(const Json& value);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static Json of_text(const char* text);
  void reopen();

  std::string text_ = "null";
};

}  // namespace wend::api
