steelyard_test(document)
steelyard_test(edits)
steelyard_test(files)
