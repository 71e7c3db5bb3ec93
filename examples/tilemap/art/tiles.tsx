<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="64" tileheight="64" tilecount="20" columns="4">
 <image source="tiles.png" width="256" height="320"/>
 <tile id="0">
  <objectgroup><object id="1" width="64" height="64"/></objectgroup>
 </tile>
 <tile id="1">
  <objectgroup><object id="1" width="64" height="64"/></objectgroup>
 </tile>
 <tile id="2">
  <objectgroup><object id="1" width="64" height="64"/></objectgroup>
 </tile>
 <tile id="3">
  <objectgroup><object id="1" width="64" height="64"/></objectgroup>
 </tile>
 <tile id="4">
  <objectgroup><object id="1"><polygon points="0,64 64,0 64,64"/></object></objectgroup>
 </tile>
 <tile id="5">
  <objectgroup><object id="1" width="64" height="64"/></objectgroup>
 </tile>
 <tile id="6">
  <objectgroup><object id="1" width="64" height="20"><properties><property name="oneway" type="bool" value="true"/></properties></object></objectgroup>
 </tile>
 <tile id="8" type="water">
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="10" duration="180"/>
   <frame tileid="11" duration="180"/>
  </animation>
 </tile>
 <tile id="12" type="coin">
  <properties><property name="sensor" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="12" y="12" width="40" height="40"><ellipse/></object></objectgroup>
  <animation>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
  </animation>
 </tile>
</tileset>
