from systems import need_quic

need_quic()  # A hub's signatures need the same library.
