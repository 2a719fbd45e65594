# yaml-language-server: $schema=../../docs/schemas/world.schema.json
use: [home, job]
attributes:
  - name: editor
    label: text editor
    values: [Vim, Emacs, Helix, Zed, Kate]
    causes: [a broken plugin]
  - name: keyboard
    label: keyboard layout
    fixed: true
    values: [Dvorak, Colemak, Qwertz, Bépo]
events:
  - name: crash
    event: the crash
    tell: ["My laptop died {when}."]
    leads_to: [editor]
