foreach(name character fight parity)
    steelyard_test(${name})
endforeach()
