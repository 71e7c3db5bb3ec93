<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="192" tileheight="256" tilecount="3" columns="0" objectalignment="bottom">
 <tile id="0">
  <image source="tree.png" width="192" height="256"/>
 </tile>
 <tile id="1" type="flag">
  <properties><property name="sensor" type="bool" value="true"/></properties>
  <image source="flag.png" width="80" height="160"/>
 </tile>
 <tile id="2" type="hero">
  <image source="hero.png" width="56" height="60"/>
  <objectgroup><object id="1" x="10" y="12" width="36" height="48"/></objectgroup>
 </tile>
</tileset>
