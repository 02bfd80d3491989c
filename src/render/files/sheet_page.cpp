// A sheet as a page without a script. In print the board takes the room that the words leave, so
// that it suits any paper.
#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/files/files.hpp"

namespace wend::render {
namespace {

constexpr std::string_view sheet_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
@page { margin: 14mm }
body { max-width: 186mm; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere;
       font: 10.5pt/1.35 "DejaVu Sans", Verdana, sans-serif }
h1 { margin: 0; font-size: 17pt }
h2 { margin: 0.7em 0 0; font-size: inherit }
figure { margin: 1em 0 }
figure svg { display: block; width: 100%; height: auto; max-height: 85vh }
p { display: flex; align-items: center; gap: 0.6em; margin: 0.3em 0 0; break-inside: avoid }
p svg { flex: none; width: 1.6em; height: 1.6em }
figure + p { font-weight: bold }
@media print {
  body { display: flex; flex-direction: column; max-width: none; min-height: 99vh;
         margin: 0; padding: 0 }
  figure { position: relative; flex: 1; min-height: min(90mm, var(--tallest));
           max-height: var(--tallest) }
  figure svg { position: absolute; height: 100%; max-height: none }
}
</style>
)";

std::string sign_of(const Badge& badge, Theme theme) {
  Picture sign{44, 44, badge.label};
  sign.drawing.badge(badge, {22, 22}, 42);
  return to_svg(sign, theme);
}

}  // namespace

std::string to_html(Sheet sheet, Theme theme, Checkpoint checkpoint) {
  const std::string title = as_markup(sheet.title);
  sheet.board.title = "The map";
  // No taller than it is at the full width of the paper, or at 1.3 times its natural size.
  const std::string tallest =
      concat("min(", 100 * sheet.board.height / sheet.board.width + 1, "vw, ",
             decimal(1.3 * sheet.board.height / sheet.zoom, 0), "px)");
  std::string page =
      concat(sheet_head, "<title>", title,
             "</title>\n<body style=\"color: ", to_string(colour_of(Ink::text, theme)),
             "; background: ", to_string(colour_of(Ink::paper, theme)), "\">\n<h1>", title,
             "</h1>\n<figure style=\"--tallest: ", tallest, "\">");
  page += to_svg(sheet.board, theme, checkpoint) + "</figure>\n";
  for (const auto& [words, badge] : sheet.rules) {
    page += concat("<p>", badge ? sign_of(*badge, theme) : "", as_markup(words), "</p>\n");
  }
  if (!sheet.answer.empty()) page += "<h2>The answer</h2>\n";
  for (const std::string& line : sheet.answer) page += concat("<p>", as_markup(line), "</p>\n");
  return page + "</body>\n</html>\n";
}

}  // namespace wend::render
