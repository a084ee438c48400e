// The one version number, which the Makefile also reads.
#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define VERSION "3.0.0"

#endif
