<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Dungeon Revival" tilewidth="64" tileheight="64" tilecount="40" columns="10">
 <image source="dungeon.png" width="640" height="256"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="coin"/>
 <tile id="2" type="gem"/>
 <tile id="3" type="start"/>
 <tile id="4" type="hunter"/>
 <tile id="5" type="ambusher"/>
 <tile id="6" type="flanker"/>
 <tile id="7" type="warden"/>
 <tile id="8" type="unused"/>
 <tile id="9" type="unused"/>
 <tile id="10" type="block"/>
 <tile id="11" type="pillar"/>
 <tile id="12" type="hedge"/>
 <tile id="13" type="fence"/>
 <tile id="14" type="crystal"/>
 <tile id="15" type="turret"/>
 <tile id="16" type="crate"/>
 <tile id="17" type="bush"/>
 <tile id="18" type="pond"/>
 <tile id="19" type="mushroom"/>
 <tile id="20" type="key"/>
 <tile id="21" type="door"/>
 <tile id="22" type="teleporter"/>
 <tile id="23" type="other-teleporter"/>
 <tile id="24" type="ice"/>
 <tile id="25" type="gate-north"/>
 <tile id="26" type="gate-east"/>
 <tile id="27" type="gate-south"/>
 <tile id="28" type="gate-west"/>
 <tile id="29" type="spikes"/>
 <tile id="30" type="heart"/>
</tileset>
