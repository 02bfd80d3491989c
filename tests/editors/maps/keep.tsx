<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="keep" tilewidth="16" tileheight="16" tilecount="4" columns="0">
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="16" height="16" source="../../../examples/crypt-tiles.png"/>
 </tile>
 <tile id="1" type="Arrow">
  <image width="16" height="16" source="../../../examples/crypt-tiles.png"/>
 </tile>
 <tile id="2" type="Key">
  <image width="16" height="16" source="../../../examples/crypt-tiles.png"/>
 </tile>
 <tile id="3" type="Door">
  <properties>
   <property name="colour" value="red"/>
  </properties>
  <image width="16" height="16" source="../../../examples/crypt-tiles.png"/>
 </tile>
</tileset>
