target_sources(steelyard_core PRIVATE checks.cpp compile.cpp condition.cpp decisions.cpp engine.cpp governor.cpp
                                      lane.cpp ledger.cpp model.cpp simulation.cpp store.cpp tick.cpp warnings.cpp)
target_link_libraries(steelyard_core PRIVATE hwy::hwy)
