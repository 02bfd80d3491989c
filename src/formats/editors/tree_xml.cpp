#include <algorithm>
#include <pugixml.hpp>

#include "core/text.hpp"
#include "formats/editors/tree.hpp"

namespace wend::editors {
namespace {

std::size_t offset_of(pugi::xml_node element) {
  return static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug() - 1, 0));
}

/// `Tree::open` bounds the depth.
void copy_element(pugi::xml_node element, Tree& tree) {
  std::string text;
  for (const pugi::xml_node child : element) {
    if (child.type() != pugi::node_element) text += child.value();
  }
  const std::size_t offset = offset_of(element);
  tree.open(Element::Type::record, element.name(), text, offset);
  for (const pugi::xml_attribute attribute : element.attributes()) {
    tree.add(Element::Type::scalar, attribute.name(), attribute.value(), offset);
  }
  for (const pugi::xml_node child : element) {
    if (child.type() == pugi::node_element) copy_element(child, tree);
  }
  tree.close();
}

}  // namespace

void parse_xml(Tree& tree) {
  const std::string_view text = tree.text();
  // pugixml cannot be stopped half way, and spends many bytes on each element.
  if (static_cast<std::size_t>(std::ranges::count_if(
          text, [](char letter) { return letter == '<' || letter == '='; })) > Tree::max_values) {
    tree.refuse_size(0);
  }
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  // Even a broken file leaves a tree, and too deep a one is the better thing to report.
  if (document.document_element()) copy_element(document.document_element(), tree);
  if (!result) {
    tree.fail(static_cast<std::size_t>(result.offset),
              concat("this is not valid XML: ", result.description()));
  }
  for (pugi::xml_node more = document.document_element().next_sibling(); more;
       more = more.next_sibling()) {
    if (more.type() == pugi::node_element) {
      tree.fail(offset_of(more), "this is not valid XML: it has a second root element");
    }
  }
}

}  // namespace wend::editors
