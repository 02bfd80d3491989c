<tileset name="t" tilewidth="16" tileheight="16" tilecount="4"><tile id="1" type="Moss"/></tileset>
