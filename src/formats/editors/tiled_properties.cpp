// A member of a class becomes the field "property.member". A list is one field with the values of
// all its items, however they nest, and so is each member of the classes in it.
#include "formats/editors/tiled_properties.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// Tiled leaves out a value that is its type's default.
std::string_view default_of(std::string_view type) {
  return type == "bool" ? "false" : type == "int" || type == "float" ? "0" : "";
}

void require_known_parts(Element property) {
  for (const Element part : property.children()) {
    if (part.type() == Element::Type::record && part.name() != "properties" &&
        part.name() != "item") {
      part.fail(concat("a property that holds ", in_quotes(part.name()), " is not supported"));
    }
  }
}

}  // namespace

void TiledProperties::learn_classes(Element project, LinkedFiles& files) {
  if (const Element path = project["objectTypesFile"]; !path.text().empty()) {
    const Element types = files.open(path);
    for (const Element type : types.children()) {
      classes_[type["name"].text()] = {
          type.in_xml() ? type.children("property") : type.items("properties"), {}, true};
    }
  }
  for (const Element type : project.items("propertyTypes")) {
    if (type["type"].text() != "class") continue;
    classes_[type["name"].text()] = {type.items("members"), type["useAs"].children()};
  }
}

void TiledProperties::add(Chain& chain, Element properties, std::vector<std::string_view> tags) {
  Labels labels{.tags = std::move(tags)};
  read_members(labels, "", properties, "");
  if (labels.fields.empty() && labels.tags.empty()) return;
  chain.push_back(std::make_shared<const Labels>(std::move(labels)));
}

void TiledProperties::add_defaults(Chain& chain, std::string_view class_name,
                                   std::string_view use) {
  const auto known = classes_.find(class_name);
  if (class_name.empty() || known == classes_.end()) return;
  const auto [entry, is_new] = defaults_.try_emplace({class_name, use});
  if (is_new && (known->second.for_objects
                     ? use != "layer"
                     : std::ranges::count(known->second.uses, use, &Element::text) > 0)) {
    Labels labels;
    read_members(labels, "", {}, class_name);
    entry->second = {std::make_shared<const Labels>(std::move(labels))};
  }
  chain.insert(chain.end(), entry->second.begin(), entry->second.end());
}

/// Of a property, an item of a list, or a member in a project.
TiledProperties::Value TiledProperties::value_of(Element property) {
  Value value{property["value"], property["type"].text(), property["propertytype"].text()};
  if (value.class_name.empty()) value.class_name = property["propertyType"].text();
  if (!property.in_xml()) return value;
  require_known_parts(property);
  for (const Element other : {property["default"], property["properties"], property}) {
    if (!value.content) value.content = other;
  }
  return value;
}

/// What `labels` has already stays, so that defaults only fill the gaps.
void TiledProperties::read_value(Labels& labels, const std::string& name, const Value& value) {
  constexpr std::size_t longest = 1024;
  const Element content = value.content;
  if (!content) return;
  if (name.size() > longest) {
    content.fail(concat("a property's name is too long; the limit is ", longest, " bytes"));
  }
  if (++values_read_ > Tree::max_values / 4) {
    content.fail(concat("the map has too many properties; the limit is ", Tree::max_values / 4));
  }
  const auto [entry, is_new] = labels.fields.try_emplace(name);
  Field& field = entry->second;
  const bool holds_members =
      content.in_xml() ? content.name() == "properties" : content.type() == Element::Type::record;
  if (holds_members || value.type == "class") {
    field.has_members = true;
    return read_members(labels, name + '.', holds_members ? content : Element(), value.class_name);
  }
  if (!is_new) return;
  if (content.type() == Element::Type::numbers) {
    field.values = content.numbers();
  } else if (content.type() == Element::Type::list || (content.in_xml() && content["item"])) {
    read_list(labels, name, content);
  } else {
    const std::string_view text = content.text().empty() ? default_of(value.type) : content.text();
    field.refers = value.type == "object";
    if (text.empty() || (field.refers && text == "0")) return;
    field.values = {field.refers ? qualify(text) : text};
  }
}

void TiledProperties::read_list(Labels& labels, const std::string& name, Element list) {
  for (const Element item : list.in_xml() ? list.children("item") : list.children()) {
    Labels one;
    read_value(one, name, item.in_xml() || item["value"] ? value_of(item) : Value{item});
    for (const auto& [part, field] : one.fields) {
      Field& all = labels.fields[part];
      all.values.insert(all.values.end(), field.values.begin(), field.values.end());
      all.refers |= field.refers;
      all.has_members |= field.has_members;
    }
  }
}

void TiledProperties::read_members(Labels& labels, const std::string& prefix, Element members,
                                   std::string_view class_name) {
  const auto known = class_name.empty() ? classes_.end() : classes_.find(class_name);
  const std::vector<Element> none;
  const std::vector<Element>& declared = known == classes_.end() ? none : known->second.members;
  const auto read = [&](std::string_view name, const Value& value) {
    read_value(labels, prefix + without_invisibles(name), value);
  };
  // Class members, and all properties before Tiled 1.2, are a JSON object of values with no types.
  const bool by_name = !members.in_xml() && members.type() == Element::Type::record;
  for (const Element member : members.children()) {
    if (!by_name) {
      read(member.required("name").text(), value_of(member));
      continue;
    }
    const auto declaration = std::ranges::find(declared, member.name(),
                                               [](Element other) { return other["name"].text(); });
    Value value = declaration == declared.end() ? Value{} : value_of(*declaration);
    value.content = member;
    read(member.name(), value);
  }
  for (const Element member : declared) read(member["name"].text(), value_of(member));
}

}  // namespace wend::editors
