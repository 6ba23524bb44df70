first: [Amber, Apex, Arrow, Aspen, Atlas, Beacon, Birch, Blue, Bright, Bronze, Canal, Castle, Cedar, Central, Cobalt, Comet,
  Copper, Coral, Crown, Delta, Eagle, Eastern, Echo, Elm, Ember, Falcon, Fern, Flint, Fox, Golden, Granite, Green, Harbour,
  Hazel, Heron, Highland, Horizon, Iron, Ivory, Juniper, Kestrel, Lantern, Lark, Linden, Lunar, Maple, Marble, Meridian,
  Metro, Nimbus, Northern, Oak, Onyx, Orchard, Osprey, Pine, Pioneer, Polar, Prime, Quartz, Raven, Red, Regent, River,
  Rowan, Sable, Silver, Slate, Solar, Southern, Spruce, Sterling, Stone, Summit, Swift, Tidal, Union, Valley, Western, Willow]
second: [Bay, Bridge, Brook, Cliff, Cove, Creek, Crest, Cross, Dale, Edge, Field, Forge, Gate, Glen, Grove, Hall, Haven,
  Heath, Hill, Lake, Leaf, Line, Lock, Mead, Mill, Moor, Park, Peak, Point, Pond, Port, Ridge, Rock, Shore, Spring, Star,
  Vale, View, Well, Wood]
# Each with its abbreviation.
trades: {Accounting: Acctg, Bakery: Bkry, Builders: Bldrs, Catering: Cater, Cleaning: Clng, Consulting: Cons,
  Dental: Dent, Design: Dsgn, Electrical: Elec, Engineering: Eng, Foods: Fds, Freight: Frt, Furniture: Furn,
  Hardware: Hdwr, Insurance: Ins, Joinery: Jnry, Logistics: Log, Manufacturing: Mfg, Motors: Mtrs, Packaging: Pkg,
  Pharmacy: Pharm, Plumbing: Plbg, Printing: Prtg, Roofing: Rfg, Security: Sec, Software: Sw, Supplies: Supp,
  Textiles: Tex, Trading: Trdg, Travel: Trvl}
forms: [Ltd, Inc, LLC, Co, Group]
roads: {Street: St, Road: Rd, Avenue: Ave, Lane: Ln, Drive: Dr, Court: Ct}
street_names: [Abbey, Albion, Bank, Barrack, Chapel, Church, College, Dock, Ferry, Foundry, Garden, Gasworks, High, Kiln,
  Market, Meadow, Mint, New, North, Quarry, Queen, Railway, School, South, Station, Tannery, Tower, Water, Wharf, Windmill]
town_starts: [Ash, Brack, Cold, Dun, Elder, Fair, Glad, Hollow, Kings, Long, Marsh, Nether, Oster, Pen, Raven, Stan, Thorn, Wick]
town_ends: [borough, bury, ford, ham, mouth, stead, ton, wick]
