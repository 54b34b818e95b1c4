# CPack runs this before it packs. It moves what Debian keeps elsewhere than `cmake --install` does.
set(share ${CPACK_TEMPORARY_DIRECTORY}/cubist${CPACK_PACKAGING_INSTALL_PREFIX}/share)
if(EXISTS ${share}/man)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  execute_process(COMMAND gzip -9n ${share}/man/man1/cubist.1 COMMAND_ERROR_IS_FATAL ANY)
endif()
