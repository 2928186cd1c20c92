"""Forty word sets for Strands. Each has 48 letters, and its first word is the spangram.

The second twenty have many repeated letters, or alike words.
"""

_WRITTEN = """
orchestra trumpet flute bassoon timpani viola clarinet
solarsystem mercury venus earth jupiter saturn neptune
breakfast waffle omelet bacon cereal toast muffin bagel
toolbox hammer wrench pliers drill level mallet spanner
waterfowl goose swan mallard teal eider grebe loon heron
gemstones ruby emerald garnet topaz jade amethyst pearl
weatherreport thunder drizzle sleet breeze frost storm
campingtrip tent lantern compass canteen kindling rope
pastashapes penne rigatoni orzo linguine farfalle ziti
chesspieces king queen bishop knight pawn castle gambit
herbgarden basil thyme parsley oregano dill mint fennel
underthesea octopus coral urchin lobster whale dolphin
footwear sandal sneaker boot clog slipper moccasin pump
dancefloor tango waltz salsa foxtrot polka swing ballet
woodland birch maple willow spruce alder larch hawthorn
stationery pencil eraser stapler ruler folder envelope
bakeryshelf baguette pretzel croissant strudel eclair
mountaineering summit glacier crampon ridge piton rope
photography shutter aperture lens focus flash exposure
constellations orion cassiopeia pegasus perseus draco
mississippi tennessee missouri illinois arkansas iowa
bananarama cabana savanna papaya guava mango melon lime
assessments possess stress grade report marking rubric
bookkeeper balloon coffee toffee raccoon settee teepee
tittletattle totter stutter gossip rumor babble murmur
abracadabra alakazam caramba wizard presto wand rabbit
senselessness needless seedless absurd idiotic madcap
hullabaloo lollipop balloon lullaby racket uproar fuss
nineteenninety antenna tennis pager modem sitcom disco
cockatoo cuckoo peacock macaw toucan parrot condor dodo
rearrangement least slate stale jumble mixup swap order
letterjumbles parse spare pears listen silent tale cafe
perfectrhymes light might night sonnet verse meter poem
doubleletter batter bitter puppy hello spoon pizza keen
climbingladders could cord card ward warm wore core cart
nationstates ration motion lotion border anthem treaty
palindromes level radar rotor kayak civic madam racecar
keepgoing singing ringing walking dancing running skip
fourteenth fifteen thirteen nineteen seventeen twenty
triangles integral relating altering alerting tearing
"""

THEMES = [line.upper().split() for line in _WRITTEN.strip().splitlines()]
