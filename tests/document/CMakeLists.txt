find_package(yaml-cpp REQUIRED)

steelyard_test(document)
steelyard_test(edits)
steelyard_test(files)
steelyard_test(interrupted_save)
steelyard_test(random_edits SOURCES awkward_yaml.cpp reference_tree.cpp LIBRARIES yaml-cpp)
