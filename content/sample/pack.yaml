# Farhaven: settlers on a cold moon hold a colony, delve its ruins for gear, and play gomoku in the mess hall.
#
# A pack is a folder of YAML files. Each top-level key is a section, a map from ID to record, and may be spread
# over any files. Exactly one file has the `pack` line. Edit here or in Steelyard: it keeps your comments.
pack: {name: Farhaven, format: 1}
