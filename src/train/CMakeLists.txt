bellman_layer(train USES base rules eval selfplay)
# Training need not be the same on every processor, and gains much from fused multiply-adds.
target_compile_options(bellman_train PRIVATE -ffp-contract=fast -fno-math-errno -fno-trapping-math)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set_source_files_properties(passes_avx512.c PROPERTIES COMPILE_OPTIONS "-mavx512bw;-mavx512vl;-mfma;-mbmi")
endif()
