// Stands in for ICU's styles of dates and numbers in the page. `namesIn` sees that no message has one.
const unused = undefined;

export {
  unused as parseDateTimeSkeleton,
  unused as parseNumberSkeleton,
  unused as parseNumberSkeletonFromString,
};
