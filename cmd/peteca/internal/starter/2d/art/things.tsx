<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="224" tileheight="288" tilecount="6" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="lift">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
  <image source="lift.png" width="192" height="36"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="192" height="24"/>
  </objectgroup>
 </tile>
 <tile id="1" type="hazard">
  <properties>
   <property name="sensor" type="bool" value="true"/>
  </properties>
  <image source="spikes.png" width="64" height="40"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="14" width="48" height="26"/>
  </objectgroup>
 </tile>
 <tile id="2" type="door">
  <properties>
   <property name="sensor" type="bool" value="true"/>
  </properties>
  <image source="door.png" width="128" height="152"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="52" y="40" width="24" height="112"/>
  </objectgroup>
 </tile>
 <tile id="3" type="lantern">
  <properties>
   <property name="sensor" type="bool" value="true"/>
  </properties>
  <image source="lantern.png" width="96" height="144"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="32" y="0" width="32" height="144"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="day-tree.png" width="224" height="288"/>
 </tile>
 <tile id="5">
  <image source="dusk-tree.png" width="224" height="288"/>
 </tile>
</tileset>
