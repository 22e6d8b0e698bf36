<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.clew.Clew</id>
  <name>Clew</name>
  <summary>Two 3D games about a thread, and their editor</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Clew developers</developer_name>
  <description>
    <p>
      Tale of Time is a first-person adventure. Mark has come to a misty island for a treasure that
      turns back time. Tie a knot in his thread, act, and pull: he is back at the knot, and an echo
      does it all again.
    </p>
    <p>
      Dungeon Revival is a bright maze game for one or two. Cross your own thread, and the loop
      takes every coin inside and ties up the monsters. It has twelve levels, three bosses, an
      endless mode and a daily Rush.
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
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="@PROJECT_VERSION@" date="@release_date@"/>
  </releases>
</component>
