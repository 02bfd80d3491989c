<tileset source="loop.tsx"/>
