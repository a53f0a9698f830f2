<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{app_id}</id>
  <name>Tablekeep</name>
  <summary>Board games round one table</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Tablekeep authors</developer_name>
  <description>
    <p>
      Tablekeep plays Terra Mystica, Clans and Circadia with every rule enforced, for people round
      one screen or against bots. It also keeps score for games on cardboard, and keeps the
      history of a group. It never uses the network.
    </p>
  </description>
  {homepage}
  <launchable type="desktop-id">tablekeep.desktop</launchable>
  <provides>
    <binary>tablekeep</binary>
    <mediatype>application/x-tablekeep</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
