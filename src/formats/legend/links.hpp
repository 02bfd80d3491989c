// The fields by which pieces find each other.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/legend/site.hpp"

namespace wend::editors {

/// An object's name serves as a field called "name". A class gives the values of its members that
/// are references, or of its only member.
[[nodiscard]] std::vector<std::string_view> values_of(const EditorMap& map, const Piece& piece,
                                                      const std::string& name);

/// A renamed field must not leave every door unlocked.
void require_field(const Site& site, const Pairing& pairing, const Pieces& pieces,
                   const std::string& name);

/// The places that a field holds, as points or as "x,y" on the piece's own map.
[[nodiscard]] std::vector<Place> places_of(const Site& site, const Piece& piece,
                                           const std::string& name);

/// A small file can link everything to everything, so the work is counted.
class LinkBudget {
 public:
  static constexpr std::size_t cost_of_a_link = 256;

  void spend(const EditorMap& map, std::size_t work);

 private:
  std::size_t work_ = 0;
};

/// Finds what a field points at among some pieces: by id, by name or by place.
class LinkTargets {
 public:
  /// `sort` says what the pieces are, for a message.
  LinkTargets(const Site& site, Pieces pieces, std::string sort);

  [[nodiscard]] Pieces of(const Piece& from, const std::string& name);

 private:
  [[nodiscard]] Pieces called(std::string_view value, const Piece& from);
  [[nodiscard]] Pieces at(Place place, const Piece& from);

  const Site& site_;
  Pieces pieces_;
  std::string sort_;
  std::map<std::string_view, Pieces> by_id_;
  std::map<std::string_view, Pieces> by_name_;
  LinkBudget budget_;
};

}  // namespace wend::editors
