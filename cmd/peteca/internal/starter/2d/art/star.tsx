<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="star" tilewidth="64" tileheight="64" tilecount="6" columns="6" objectalignment="center">
 <image source="star.png" width="384" height="64"/>
 <tile id="0" type="star">
  <properties>
   <property name="sensor" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="10" width="44" height="44">
    <ellipse/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
  </animation>
 </tile>
</tileset>
