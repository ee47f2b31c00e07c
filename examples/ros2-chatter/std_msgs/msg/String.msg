# A node knows a type by its package, name and fields, so this file stands in for a ROS 2 installation.
string data
