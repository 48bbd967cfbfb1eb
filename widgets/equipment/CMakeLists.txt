target_sources(steelyard_widgets PRIVATE affix_weights_model.cpp affix_weights_view.cpp chance_setter.cpp
    class_masks_view.cpp conflict_groups_view.cpp matrix_view.cpp parameter_slider.cpp upgrade_curves_view.cpp)
