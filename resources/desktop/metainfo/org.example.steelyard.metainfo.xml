<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.steelyard</id>
  <name>Steelyard</name>
  <summary>Edit and simulate the balance of a game</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Designers edit affix weights, upgrade curves, colony resources and gomoku rules, and see the consequences as they
      type. The content is plain YAML, and the command line asks the same questions in CI.
    </p>
  </description>
  <launchable type="desktop-id">steelyard-editor.desktop</launchable>
  <provides>
    <binary>steelyard-editor</binary>
    <binary>steelyard</binary>
    <binary>pbrain-steelyard</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
