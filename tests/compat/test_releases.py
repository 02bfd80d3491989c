"""The program still gives the answers that were recorded from each earlier release."""

import json

from harness import WEND, Case
from release import HERE, answer, commands, furnish, trimmed


class Releases(Case):
    def repeat(self, section):
        releases = sorted(listing.parent for listing in HERE.glob("*/commands.txt"))
        self.assertTrue(releases)
        for release in releases:
            folder = self.folder / release.name
            furnish(folder, release)
            lines = (release / f"{section}.jsonl").read_text().splitlines()
            records = [json.loads(line) for line in lines]
            self.assertEqual([command for command, _ in records], commands(release, section))
            for command, recorded in records:
                with self.subTest(release=release.name, command=command):
                    found = trimmed(answer(WEND, section, command, folder), recorded)
                    # As text, since Python takes true for 1.
                    self.assertEqual(json.dumps(found, indent=1), json.dumps(recorded, indent=1))

    def test_commands_keep_their_options_fields_and_exit_codes(self):
        self.repeat("answers")

    def test_seeds_give_the_same_bytes(self):
        self.repeat("bytes")

    def test_engines_visit_as_many_states(self):
        self.repeat("states")
