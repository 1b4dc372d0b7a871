from systems import need_quic

need_quic()  # The sample maps come with a hub, whose signatures need the same library.
