/** The numbers in member headers: the EMHEADER of XCDR2, and the parameter header of XCDR1. */

export const ID_MASK = 0x0fffffff;
/** Of a member that no type of ours has. */
export const NO_ID = -1;

export const EMHEADER_MUST_UNDERSTAND = 0x80000000;
export const LENGTH_CODE_SHIFT = 28;
/** Lower length codes give a size of 1, 2, 4 or 8. With this one, a word with the size follows the header. */
export const NEXT_INT = 4;
/** With this and the two higher codes, the value's own first word counts bytes, or elements of 4 or 8 bytes. */
export const COUNT_OF_BYTES = 5;

export const PID_MUST_UNDERSTAND = 0x4000;
export const PID_PRIVATE = 0x8000;
export const PID_EXTENDED = 0x3f01;
export const PID_SENTINEL = 0x3f02;
export const PID_IGNORE = 0x3f03;
/** What follows PID_EXTENDED: a word for the id, whose upper half has the flags of a PID, and one for the size. */
export const EXTENDED_SIZE = 8;
