add_subdirectory(cli)
add_subdirectory(editor)
add_subdirectory(pbrain)
add_subdirectory(tuner)

add_custom_target(programs DEPENDS steelyard steelyard-editor pbrain-steelyard)
