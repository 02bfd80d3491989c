#include "formats/legend/game.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "formats/editors/pattern.hpp"
#include "formats/editors/tiled_world.hpp"
#include "formats/words.hpp"
#include "platform/paths.hpp"

namespace wend::editors {
namespace {

/// The level's own start or exit. What marked the usual one is then mere floor.
void supersede(Legend& legend, const LegendEntry& own) {
  const auto is_taken = [&](const Selector& usual) {
    return usual.implied && std::ranges::any_of(own.selection, [&](const Selector& selector) {
             return selector.word && selector.word->find(*usual.word) != std::string::npos;
           });
  };
  for (LegendEntry& entry : legend.entries) {
    std::erase_if(entry.selection, is_taken);
    if (entry.use != own.use) continue;
    entry.use = {Sense::ignore};
    entry.name = word_for(Sense::ignore);
    std::erase_if(entry.selection, [](const Selector& selector) { return selector.only_places(); });
    for (Selector& selector : entry.selection) selector.superseded = true;
  }
  legend.entries.push_back(own);
  std::erase_if(legend.entries, [](const LegendEntry& entry) { return entry.selection.empty(); });
}

void apply_level_rule(Legend& legend, const LevelRule& rule) {
  for (const LegendEntry& entry : rule.entries) supersede(legend, entry);
  if (rule.goal) legend.goal = rule.goal;
  if (rule.walkers) legend.walkers = rule.walkers;
  if (rule.max_steps) legend.max_steps = rule.max_steps;
  for (const auto& [kind, count] : rule.in_hand) legend.in_hand[kind] = count;
}

std::vector<std::string> paths_of_world(const Legend& legend, const std::string& path,
                                        const ReadOptions& options) {
  const Tree world(path, bytes_named_by(legend, path, options));
  std::vector<std::string> paths;
  for (WorldMap& map : maps_of_world(world.root(), options)) paths.push_back(std::move(map.path));
  return paths;
}

}  // namespace

std::string bytes_named_by(const Legend& legend, const std::string& path,
                           const ReadOptions& options) {
  try {
    return linked_bytes(path, options);
  } catch (const Error& error) {
    throw Error(concat(legend.name, ": the legend needs another file: ", error.what()));
  }
}

Dungeon dungeon_of(Source source, const Legend& legend, const ReadOptions& options) {
  std::vector<Dungeon> all;
  all.reserve(legend.dungeons.size() + legend.worlds.size());
  for (const auto& floors : legend.dungeons) all.push_back({floors.front(), floors});
  for (const std::string& world : legend.worlds) {
    all.push_back({world, paths_of_world(legend, world, options), true});
  }
  // One path may be relative and the other not, or go through a link.
  for (const bool by_content : {false, true}) {
    const auto is_source = [&](const std::string& path) {
      if (!by_content) return tidy_path(path) == tidy_path(source.name);
      return file_name_of(path) == file_name_of(source.name) &&
             bytes_named_by(legend, path, options) == source.bytes;
    };
    for (Dungeon& dungeon : all) {
      if (std::ranges::none_of(dungeon.floors, is_source)) continue;
      if (dungeon.is_world) dungeon.floors.clear();
      return std::move(dungeon);
    }
  }
  return {std::string(source.name)};
}

void fit_to_level(Legend& legend, const std::string& puzzle, const std::vector<std::string>& parts,
                  const ReadOptions& options) {
  Dossier& dossier = *options.dossier;
  const auto names_part = [&](const std::string& pattern) {
    return std::ranges::any_of(parts, [&](const auto& part) { return is_called(part, pattern); });
  };
  const auto fits = [&](const std::string& where, const std::string& pattern) {
    const bool any = is_called(puzzle, pattern) || names_part(pattern) || options.level == pattern;
    return dossier.level_names[concat(where, ": ", in_quotes(pattern))] = any;
  };
  for (const LevelRule& rule : legend.levels) {
    if (!fits(rule.where, rule.pattern)) continue;
    if (parts.size() == 1 || is_called(puzzle, rule.pattern) || options.level == rule.pattern) {
      apply_level_rule(legend, rule);
    } else if (options.on_note) {
      options.on_note(concat(rule.where, ": ", in_quotes(rule.pattern), " is only a part of ",
                             puzzle, ", so its table counts only with --level"));
    }
  }
  for (Acceptance acceptance : legend.acceptances) {
    const Spot& spot = acceptance.written;
    const std::string where = to_string(Location{spot.file, spot.line, spot.column});
    if (acceptance.level && !fits(where, *acceptance.level)) continue;
    acceptance.in_part = acceptance.level && names_part(*acceptance.level);
    dossier.acceptances.push_back(std::move(acceptance));
  }
}

}  // namespace wend::editors
