# Exactly one file of a pack has this line. Sections such as `affixes:` or `resources:` may go here, or in
# any other .yaml file of this folder.
pack: {name: New pack, format: 1}
