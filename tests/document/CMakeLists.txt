steelyard_test(document)
