<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.clew.Clew</id>
  <name>Clew</name>
  <summary>Two 3D maze games and a map editor</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Clew developers</developer_name>
  <description>
    <p>
      Tale of Time is a first-person adventure. Mark has come to a misty island for a treasure that
      turns back time, and a dark temple holds the only weapon that can hurt its guardian.
    </p>
    <p>
      Dungeon Revival is a bright maze game: collect every coin while monsters hunt you, then take
      a gem and hunt them. It has twelve levels, three bosses and an endless mode.
    </p>
    <p>
      In both you can save at any moment, rewind, watch any run again, and play maps that you have
      made in the editor. Neither needs a graphics card.
    </p>
  </description>
  <launchable type="desktop-id">games.clew.Clew.desktop</launchable>
  <provides>
    <binary>clew</binary>
    <binary>clew-import</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="@PROJECT_VERSION@" date="@release_date@"/>
  </releases>
</component>
