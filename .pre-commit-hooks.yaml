- id: wend
  name: wend explain
  description: Checks that every level can be finished, and that none can trap a player.
  language: script
  entry: integrations/check-levels
  pass_filenames: false
  always_run: true
