# The sources of the libraries that are fetched where they are not installed:
#   wend_pin(NAME SUITE PATH SHA256 SHA1)
# They are Debian's copies. Its signed index vouches for each SHA-256, and snapshot.debian.org keeps
# each file under its SHA-1 after the mirrors have dropped it. A .deb holds only headers or fonts.
# scripts/fetch-sources reads this file too.
wend_pin(agg trixie a/agg/agg_2.7.0.r145+dfsg.orig.tar.xz
  b7181085d3c06166a972211cd17741cc5429adc7c1f58e4d528206f7208e6328
  4a802ea32a9440fa49873bc2402fc997b3c78fdd)
wend_pin(boost bookworm b/boost1.81/libboost1.81-dev_1.81.0-5+deb12u1_amd64.deb
  bfe6d942c9fa4d68c8455e712a16fe3911f85d92959a0753cb22e5c13c2067de
  e15773eda3cae8dbfc9c3b37e28cf760222fa043)
wend_pin(dejavu bookworm f/fonts-dejavu/fonts-dejavu-core_2.37-6_all.deb
  8892669e51aab4dc56682c8e39d8ddb7d70fad83c369344e1e240bf3ca22bb76
  b2204a626ea3aa2d4fa0f52a09b6e4c38a3ba180)
wend_pin(gif bookworm g/giflib/giflib_5.2.1.orig.tar.gz
  31da5562f44c5f15d63340a09a4fd62b48c45620cd302f77a6d9acf0077879bd
  c3f774dcbdf26afded7788979c8081d33c6426dc)
wend_pin(json bookworm n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz
  d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273
  1b0701dc7fdc068aad8ce68fc3e019a038232437)
wend_pin(png bookworm libp/libpng1.6/libpng1.6_1.6.39.orig.tar.gz
  a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441
  d384c4526a84d213f697108258c490adc99b4cdb)
wend_pin(pugixml bookworm p/pugixml/pugixml_1.13.orig.tar.gz
  5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1
  4ae2e0af4bc29d0acbb35732491e1cd9b4e336fd)
wend_pin(stb bookworm libs/libstb/libstb_0.0~git20220908.8b5f1f3+ds.orig.tar.xz
  6949c8ff9f86d982cff1b384f1301a731cbaf3b3fa4d1728c7b48a02386d31d8
  a2799c1619fd54e50d61bef1ebbf70b21ed098c4)
wend_pin(toml bookworm t/tomlplusplus/libtomlplusplus-dev_3.3.0+ds-1_amd64.deb
  2779cce0001466dcf60eb6262ff68a888d49f9e30aee80c499d1d4f6f9f6e12e
  7e4a58dc6177c462d451db8ecebec4584a45fd51)
wend_pin(zlib bookworm z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2
  71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1
  4fec854a7c5fe543e44c12afa365642c0e6b5ded)
wend_pin(zstd bookworm libz/libzstd/libzstd_1.5.4+dfsg2.orig.tar.xz
  8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953
  37d1ae64b2e2f1882401b3ec596dd21ed20359ae)
