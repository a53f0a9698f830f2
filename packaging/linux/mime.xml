<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tablekeep">
    <comment>Tablekeep game</comment>
    <comment xml:lang="de">Tablekeep-Partie</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tablekeep"/>
    <glob pattern="*.tablekeep"/>
  </mime-type>
</mime-info>
