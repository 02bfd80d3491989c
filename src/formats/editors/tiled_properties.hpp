// Tiled's properties, with the defaults that a project's classes give them.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/editors/linked_files.hpp"

namespace wend::editors {

class TiledProperties {
 public:
  using Chain = std::vector<std::shared_ptr<const Labels>>;

  /// Takes the classes of a `.tiled-project`.
  void learn_classes(Element project, LinkedFiles& files);

  /// Adds an element's `properties` to a chain, unless there are neither those nor tags.
  void add(Chain& chain, Element properties, std::vector<std::string_view> tags = {});
  /// Adds what a class gives to an "object", a "tile" or a "layer".
  void add_defaults(Chain& chain, std::string_view class_name, std::string_view use);

  /// Makes an object's id, and a reference to it, unique among several maps.
  std::function<std::string_view(std::string_view)> qualify = [](std::string_view id) {
    return id;
  };

 private:
  struct Class {
    std::vector<Element> members;
    std::vector<Element> uses;
    bool for_objects = false;  ///< an object type, as Tiled had before 1.9
  };
  struct Value {
    Element content;
    std::string_view type;
    std::string_view class_name;
  };

  static Value value_of(Element property);
  void read_value(Labels& labels, const std::string& name, const Value& value);
  void read_list(Labels& labels, const std::string& name, Element list);
  void read_members(Labels& labels, const std::string& prefix, Element members,
                    std::string_view class_name);

  std::map<std::string_view, Class> classes_;
  std::map<std::pair<std::string_view, std::string_view>, Chain> defaults_;
  std::size_t values_read_ = 0;
};

}  // namespace wend::editors
